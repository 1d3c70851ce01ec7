// The kernel of kernels/examples/tile_multiply.rs in CUDA C++. It calls the builtins that CUDA's
// headers wrap, so that clang needs no CUDA toolkit.

using size_t = unsigned long;
constexpr size_t TILE = 16;
constexpr int BY_ROWS = 0, BY_COLUMNS = 1, ROWS_TIMES_COLUMNS = 1;

extern "C" __attribute__((global)) void tile_multiply(const _Float16 *a, const _Float16 *b, float *c,
                                                      unsigned n, unsigned k) {
  size_t row = __nvvm_read_ptx_sreg_ctaid_y() * TILE;
  size_t column = __nvvm_read_ptx_sreg_ctaid_x() * TILE;
  float sum[8] = {};
  a += row * k;
  b += column * k;
  for (size_t depth = 0; depth < k; depth += TILE) {
    int x[8], y[8];
    __hmma_m16n16k16_ld_a(x, (const int *)(a + depth), k, BY_ROWS);
    __hmma_m16n16k16_ld_b(y, (const int *)(b + depth), k, BY_COLUMNS);
    __hmma_m16n16k16_mma_f32f32(sum, x, y, sum, ROWS_TIMES_COLUMNS, 0);
  }
  __hmma_m16n16k16_st_c_f32(c + row * n + column, sum, n, BY_ROWS);
}
