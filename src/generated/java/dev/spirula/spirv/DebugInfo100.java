// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The instructions of the extended set NonSemantic.Shader.DebugInfo.100. */
public final class DebugInfo100 {
    public static final int DebugInfoNone = 0;
    public static final int DebugCompilationUnit = 1;
    public static final int DebugTypeBasic = 2;
    public static final int DebugTypePointer = 3;
    public static final int DebugTypeQualifier = 4;
    public static final int DebugTypeArray = 5;
    public static final int DebugTypeVector = 6;
    public static final int DebugTypedef = 7;
    public static final int DebugTypeFunction = 8;
    public static final int DebugTypeEnum = 9;
    public static final int DebugTypeComposite = 10;
    public static final int DebugTypeMember = 11;
    public static final int DebugTypeInheritance = 12;
    public static final int DebugTypePtrToMember = 13;
    public static final int DebugTypeTemplate = 14;
    public static final int DebugTypeTemplateParameter = 15;
    public static final int DebugTypeTemplateTemplateParameter = 16;
    public static final int DebugTypeTemplateParameterPack = 17;
    public static final int DebugGlobalVariable = 18;
    public static final int DebugFunctionDeclaration = 19;
    public static final int DebugFunction = 20;
    public static final int DebugLexicalBlock = 21;
    public static final int DebugLexicalBlockDiscriminator = 22;
    public static final int DebugScope = 23;
    public static final int DebugNoScope = 24;
    public static final int DebugInlinedAt = 25;
    public static final int DebugLocalVariable = 26;
    public static final int DebugInlinedVariable = 27;
    public static final int DebugDeclare = 28;
    public static final int DebugValue = 29;
    public static final int DebugOperation = 30;
    public static final int DebugExpression = 31;
    public static final int DebugMacroDef = 32;
    public static final int DebugMacroUndef = 33;
    public static final int DebugImportedEntity = 34;
    public static final int DebugSource = 35;
    public static final int DebugFunctionDefinition = 101;
    public static final int DebugSourceContinued = 102;
    public static final int DebugLine = 103;
    public static final int DebugNoLine = 104;
    public static final int DebugBuildIdentifier = 105;
    public static final int DebugStoragePath = 106;
    public static final int DebugEntryPoint = 107;
    public static final int DebugTypeMatrix = 108;

    private DebugInfo100() {}
}
