//! A surface object, for which `cudarc` has only the driver's raw functions.

use std::ptr::null_mut;

use anyhow::Result;
use cudarc::driver::{CudaContext, sys};

/// A two-dimensional array of 32-bit pixels on the GPU.
pub struct Surface {
    array: sys::CUarray,
    /// What a kernel takes.
    pub handle: sys::CUsurfObject,
}

impl Surface {
    /// Copies `pixels`, in rows of `width`, to the GPU.
    pub fn new(context: &CudaContext, pixels: &[i32], width: usize) -> Result<Self> {
        let (height, row_bytes) = (pixels.len() / width, width * size_of::<i32>());
        let shape = sys::CUDA_ARRAY3D_DESCRIPTOR {
            Width: width,
            Height: height,
            Depth: 0,
            Format: sys::CUarray_format::CU_AD_FORMAT_SIGNED_INT32,
            NumChannels: 1,
            Flags: sys::CUDA_ARRAY3D_SURFACE_LDST,
        };
        context.bind_to_thread()?;
        let mut surface = Self { array: null_mut(), handle: 0 };
        // SAFETY: both pointers are to live values.
        unsafe { sys::cuArray3DCreate_v2(&mut surface.array, &shape) }.result()?;

        let copy = sys::CUDA_MEMCPY2D {
            srcXInBytes: 0,
            srcY: 0,
            srcMemoryType: sys::CUmemorytype::CU_MEMORYTYPE_HOST,
            srcHost: pixels.as_ptr().cast(),
            srcDevice: 0,
            srcArray: null_mut(),
            srcPitch: row_bytes,
            dstXInBytes: 0,
            dstY: 0,
            dstMemoryType: sys::CUmemorytype::CU_MEMORYTYPE_ARRAY,
            dstHost: null_mut(),
            dstDevice: 0,
            dstArray: surface.array,
            dstPitch: 0,
            WidthInBytes: row_bytes,
            Height: height,
        };
        // SAFETY: `pixels` and the array both have `height` rows of `row_bytes`.
        unsafe { sys::cuMemcpy2D_v2(&copy) }.result()?;

        // SAFETY: all zeros is the description of an array, with no flags. The array is live.
        unsafe {
            let mut resource: sys::CUDA_RESOURCE_DESC = std::mem::zeroed();
            resource.resType = sys::CUresourcetype::CU_RESOURCE_TYPE_ARRAY;
            resource.res.array.hArray = surface.array;
            sys::cuSurfObjectCreate(&mut surface.handle, &resource).result()?;
        }
        Ok(surface)
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        // SAFETY: each is destroyed once, and only if it was made.
        unsafe {
            if self.handle != 0 {
                sys::cuSurfObjectDestroy(self.handle);
            }
            if !self.array.is_null() {
                sys::cuArrayDestroy(self.array);
            }
        }
    }
}
