package example;

import static org.lwjgl.opencl.CL21.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** Runs a kernel on the first OpenCL device, which must take SPIR-V. */
final class OpenCl {
    private OpenCl() {}

    /** Runs one work-item for each of the numbers. The kernel's one argument is a buffer of them, which it may change. */
    static void run(ByteBuffer spirv, String kernelName, int[] numbers) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer found = stack.mallocPointer(1);
            check(clGetPlatformIDs(found, (IntBuffer) null));
            check(clGetDeviceIDs(found.get(0), CL_DEVICE_TYPE_ALL, found, (IntBuffer) null));
            long device = found.get(0);
            IntBuffer status = stack.mallocInt(1);
            long context = created(clCreateContext(null, device, null, NULL, status), status);
            long queue = created(clCreateCommandQueue(context, device, 0, status), status);

            long program = created(clCreateProgramWithIL(context, spirv, status), status);
            check(clBuildProgram(program, device, "", null, NULL));
            long kernel = created(clCreateKernel(program, kernelName, status), status);

            long buffer = created(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, stack.ints(numbers), status), status);
            check(clSetKernelArg1p(kernel, 0, buffer));
            check(clEnqueueNDRangeKernel(queue, kernel, 1, null, stack.pointers(numbers.length), null, null, null));
            check(clEnqueueReadBuffer(queue, buffer, true, 0, numbers, null, null));

            clReleaseMemObject(buffer);
            clReleaseKernel(kernel);
            clReleaseProgram(program);
            clReleaseCommandQueue(queue);
            clReleaseContext(context);
        } finally {
            // LWJGL passes only the buffer's address, which does not keep the garbage collector away.
            Reference.reachabilityFence(spirv);
        }
    }

    private static long created(long handle, IntBuffer status) {
        check(status.get(0));
        return handle;
    }

    private static void check(int status) {
        if (status != CL_SUCCESS) {
            throw new IllegalStateException("OpenCL returned " + status);
        }
    }
}
