// Written by dev.spirula.spirv.generator.Generator; do not edit.
// Derived from the grammar in Khronos SPIRV-Headers 1.4.350.0, Copyright The Khronos Group Inc., MIT licence.
package dev.spirula.spirv;

/** The values of the operand kind StorageClass. */
public final class StorageClass {
    public static final int UniformConstant = 0;
    public static final int Input = 1;
    public static final int Uniform = 2;
    public static final int Output = 3;
    public static final int Workgroup = 4;
    public static final int CrossWorkgroup = 5;
    public static final int Private = 6;
    public static final int Function = 7;
    public static final int Generic = 8;
    public static final int PushConstant = 9;
    public static final int AtomicCounter = 10;
    public static final int Image = 11;
    public static final int StorageBuffer = 12;
    public static final int TileImageEXT = 4172;
    public static final int TileAttachmentQCOM = 4491;
    public static final int NodePayloadAMDX = 5068;
    public static final int CallableDataKHR = 5328;
    public static final int CallableDataNV = 5328;
    public static final int IncomingCallableDataKHR = 5329;
    public static final int IncomingCallableDataNV = 5329;
    public static final int RayPayloadKHR = 5338;
    public static final int RayPayloadNV = 5338;
    public static final int HitAttributeKHR = 5339;
    public static final int HitAttributeNV = 5339;
    public static final int IncomingRayPayloadKHR = 5342;
    public static final int IncomingRayPayloadNV = 5342;
    public static final int ShaderRecordBufferKHR = 5343;
    public static final int ShaderRecordBufferNV = 5343;
    public static final int PhysicalStorageBuffer = 5349;
    public static final int PhysicalStorageBufferEXT = 5349;
    public static final int HitObjectAttributeNV = 5385;
    public static final int TaskPayloadWorkgroupEXT = 5402;
    public static final int HitObjectAttributeEXT = 5411;
    public static final int CodeSectionINTEL = 5605;
    public static final int DeviceOnlyALTERA = 5936;
    public static final int DeviceOnlyINTEL = 5936;
    public static final int HostOnlyALTERA = 5937;
    public static final int HostOnlyINTEL = 5937;

    private StorageClass() {}
}
