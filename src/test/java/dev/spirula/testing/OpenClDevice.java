package dev.spirula.testing;

import static org.lwjgl.opencl.CL10.CL_DEVICE_TYPE_ALL;
import static org.lwjgl.opencl.CL10.CL_MEM_COPY_HOST_PTR;
import static org.lwjgl.opencl.CL10.CL_MEM_OBJECT_IMAGE2D;
import static org.lwjgl.opencl.CL10.CL_MEM_OBJECT_IMAGE3D;
import static org.lwjgl.opencl.CL10.CL_MEM_READ_WRITE;
import static org.lwjgl.opencl.CL10.CL_PROGRAM_BUILD_LOG;
import static org.lwjgl.opencl.CL10.CL_SUCCESS;
import static org.lwjgl.opencl.CL12.CL_MEM_OBJECT_IMAGE1D;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.ToLongFunction;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL10;
import org.lwjgl.opencl.CL12;
import org.lwjgl.opencl.CL21;
import org.lwjgl.opencl.CLImageDesc;
import org.lwjgl.opencl.CLImageFormat;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** The installed OpenCL driver. All tests share one context, and may launch kernels on it concurrently. */
public final class OpenClDevice {
    private static final int[] IMAGE_TYPE_BY_DIMENSIONS = {
        CL_MEM_OBJECT_IMAGE1D, CL_MEM_OBJECT_IMAGE2D, CL_MEM_OBJECT_IMAGE3D
    };
    private static final int BUILD_LOG_BYTES = 1 << 20;
    private static final long INITIALIZED_MEMORY = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
    private static final OpenClDevice SHARED = new OpenClDevice();

    private final long device;
    private final long context;

    private OpenClDevice() {
        Configuration.OPENCL_LIBRARY_NAME.set(Tools.file("lib/libOpenCL.so.1").toString());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer found = stack.mallocPointer(1);
            check("clGetPlatformIDs", CL10.clGetPlatformIDs(found, (IntBuffer) null));
            check("clGetDeviceIDs", CL10.clGetDeviceIDs(found.get(0), CL_DEVICE_TYPE_ALL, found, (IntBuffer) null));
            device = found.get(0);
            IntBuffer status = stack.mallocInt(1);
            context = CL10.clCreateContext(null, device, null, NULL, status);
            check("clCreateContext", status.get(0));
        }
    }

    public static OpenClDevice shared() {
        return SHARED;
    }

    /** Builds a module and runs one of its kernels to the end. Whatever the driver refuses fails the test. */
    public void run(byte[] module, String kernel, WorkSize size, KernelArgument... arguments) {
        run(module, "", kernel, size, arguments);
    }

    /** The same with options for {@code clBuildProgram}. */
    public void run(byte[] module, String options, String kernel, WorkSize size, KernelArgument... arguments) {
        DriverThread.run(() -> {
            try (MemoryStack stack = MemoryStack.stackPush();
                    DriverResources resources = new DriverResources()) {
                new Launch(stack, resources, module, options, kernel).run(size, arguments);
            }
        });
    }

    private static void check(String function, int status) {
        if (status != CL_SUCCESS) {
            throw new AssertionError(function + " returned " + status);
        }
    }

    private final class Launch {
        private final MemoryStack stack;
        private final DriverResources resources;
        private final long queue;
        private final long kernel;
        private final List<Runnable> readBacks = new ArrayList<>();

        Launch(MemoryStack stack, DriverResources resources, byte[] module, String options, String name) {
            this.stack = stack;
            this.resources = resources;
            queue = create(
                    "clCreateCommandQueue",
                    status -> CL10.clCreateCommandQueue(context, device, 0, status),
                    CL10::clReleaseCommandQueue);
            long program = build(module, options);
            kernel = create(
                    "clCreateKernel", status -> CL10.clCreateKernel(program, name, status), CL10::clReleaseKernel);
        }

        void run(WorkSize size, KernelArgument[] arguments) {
            for (int index = 0; index < arguments.length; index++) {
                check("clSetKernelArg " + index, setArgument(index, arguments[index]));
            }
            PointerBuffer offset = stack.pointers(size.offset());
            PointerBuffer global = stack.pointers(size.global());
            PointerBuffer local = stack.pointers(size.local());
            check(
                    "clEnqueueNDRangeKernel",
                    CL10.clEnqueueNDRangeKernel(queue, kernel, global.remaining(), offset, global, local, null, null));
            check("clFinish", CL10.clFinish(queue));
            readBacks.forEach(Runnable::run);
        }

        private long build(byte[] module, String options) {
            long program = create(
                    "clCreateProgramWithIL",
                    status -> CL21.clCreateProgramWithIL(context, resources.copyOf(module), status),
                    CL10::clReleaseProgram);
            int status = CL10.clBuildProgram(program, device, options, null, NULL);
            if (status != CL_SUCCESS) {
                ByteBuffer log = BufferUtils.createByteBuffer(BUILD_LOG_BYTES);
                CL10.clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, log, null);
                throw new AssertionError(
                        "clBuildProgram returned " + status + ": " + MemoryUtil.memUTF8(MemoryUtil.memAddress(log)));
            }
            return program;
        }

        private int setArgument(int index, KernelArgument argument) {
            return switch (argument) {
                case KernelArgument.Scalar scalar -> CL10.clSetKernelArg(kernel, index, stack.bytes(scalar.data()));
                case KernelArgument.Local local -> CL10.clSetKernelArg(kernel, index, local.bytes());
                case KernelArgument.Buffer buffer -> CL10.clSetKernelArg1p(kernel, index, buffer(buffer.data()));
                case KernelArgument.Image image -> CL10.clSetKernelArg1p(kernel, index, image(image));
                case KernelArgument.Sampler sampler -> CL10.clSetKernelArg1p(kernel, index, sampler(sampler));
            };
        }

        private long buffer(byte[] data) {
            ByteBuffer host = resources.copyOf(data);
            long buffer = create(
                    "clCreateBuffer",
                    status -> CL10.clCreateBuffer(context, INITIALIZED_MEMORY, host, status),
                    CL10::clReleaseMemObject);
            readBacks.add(() -> {
                check("clEnqueueReadBuffer", CL10.clEnqueueReadBuffer(queue, buffer, true, 0, host, null, null));
                host.get(0, data);
            });
            return buffer;
        }

        private long image(KernelArgument.Image image) {
            PointerBuffer region = stack.pointers(1, 1, 1);
            for (int axis = 0; axis < image.extent().length; axis++) {
                region.put(axis, image.extent()[axis]);
            }
            CLImageFormat format = CLImageFormat.calloc(stack).set(image.channelOrder(), image.channelType());
            CLImageDesc shape = CLImageDesc.calloc(stack)
                    .image_type(IMAGE_TYPE_BY_DIMENSIONS[image.extent().length - 1])
                    .image_width(region.get(0))
                    .image_height(region.get(1))
                    .image_depth(region.get(2));
            ByteBuffer host = resources.copyOf(image.data());
            long handle = create(
                    "clCreateImage",
                    status -> CL12.clCreateImage(context, INITIALIZED_MEMORY, format, shape, host, status),
                    CL10::clReleaseMemObject);
            readBacks.add(() -> {
                PointerBuffer origin = stack.callocPointer(region.remaining());
                check(
                        "clEnqueueReadImage",
                        CL10.clEnqueueReadImage(queue, handle, true, origin, region, 0, 0, host, null, null));
                host.get(0, image.data());
            });
            return handle;
        }

        private long sampler(KernelArgument.Sampler sampler) {
            return create(
                    "clCreateSampler",
                    status -> CL10.clCreateSampler(
                            context, sampler.normalized(), sampler.addressingMode(), sampler.filterMode(), status),
                    CL10::clReleaseSampler);
        }

        private long create(String function, ToLongFunction<IntBuffer> constructor, LongConsumer release) {
            IntBuffer status = stack.mallocInt(1);
            long handle = constructor.applyAsLong(status);
            check(function, status.get(0));
            return resources.own(handle, release);
        }
    }
}
