<?xml version="1.0" encoding="UTF-8"?>
<!-- The contents of spirula-VERSION.tar.gz. Modes are stated, so that the builder's umask does not show. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>

  <files>
    <file>
      <source>src/dist/bin/spirula</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>src/dist/bin/spirula.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0644</fileMode>
      <lineEnding>windows</lineEnding>
    </file>
    <file>
      <source>bin/jvm.options</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>scripts/find-jdk</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <includes>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
        <include>examples/**</include>
      </includes>
      <excludes>
        <exclude>examples/lwjgl/target/**</exclude>
        <exclude>examples/lwjgl/cube.png</exclude>
        <exclude>examples/make/build/**</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <includes>
        <include>dev.spirula:spirula</include>
        <include>commons-cli:commons-cli</include>
        <include>com.google.code.gson:gson</include>
      </includes>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <fileMode>0644</fileMode>
    </dependencySet>
  </dependencySets>
</assembly>
