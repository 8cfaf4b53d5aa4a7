<?xml version="1.0" encoding="UTF-8"?>
<!-- After "mvn install" in Spirula's checkout, run this with: mvn -q compile exec:exec [-Dexample=NAME] -->
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>lwjgl-examples</artifactId>
  <version>1</version>

  <properties>
    <!-- Or Cube, or Reverse. -->
    <example>Polynomial</example>
    <maven.compiler.release>21</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <lwjgl.version>3.3.6</lwjgl.version>
    <!-- Elsewhere, give one such as -Dlwjgl.natives=natives-windows. -->
    <lwjgl.natives>natives-linux</lwjgl.natives>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.spirula</groupId>
      <artifactId>spirula</artifactId>
      <version>0.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-opencl</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-vulkan</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Finds a JDK that is new enough when Maven itself runs on an older one. -->
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <goals>
              <goal>select-jdk-toolchain</goal>
            </goals>
            <configuration>
              <version>[${maven.compiler.release},)</version>
              <!-- Even if Maven's own JDK would do, since exec:exec would then take the java on the PATH. -->
              <useJdk>Never</useJdk>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <executable>java</executable>
          <arguments>
            <argument>--enable-native-access=ALL-UNNAMED</argument>
            <!-- Drivers compile on the caller's stack. -->
            <argument>-Xss16m</argument>
            <argument>-classpath</argument>
            <classpath/>
            <argument>example.${example}</argument>
          </arguments>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
