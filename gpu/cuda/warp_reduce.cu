// The kernel of kernels/examples/warp_reduce.rs in CUDA C++. It calls the builtins that CUDA's
// headers wrap, so that clang needs no CUDA toolkit.

extern "C" __attribute__((global)) void warp_reduce(const float *values, unsigned len, float *sums) {
  unsigned thread = __nvvm_read_ptx_sreg_tid_x();
  unsigned index = unsigned(__nvvm_read_ptx_sreg_ctaid_x()) * __nvvm_read_ptx_sreg_ntid_x() + thread;
  float sum = index < len ? values[index] : 0.0f;
  for (int distance = 16; distance > 0; distance /= 2)
    sum += __nvvm_shfl_sync_down_f32(~0u, sum, distance, 31);
  if (thread % 32 == 0)
    sums[index / 32] = sum;
}
