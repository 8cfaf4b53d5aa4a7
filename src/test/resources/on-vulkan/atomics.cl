#include "results.h"

kernel void old(global uint *out, global int *in) {
  local int total;
  if (get_local_linear_id() == 0)
    total = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&total, in[ID] >> 8);
  atomic_inc(out), atomic_dec(out + 1), atomic_xor(out + 2, in[ID]), atomic_max(out + 3, in[ID]);
  atomic_min((global int *)out + 4, in[ID]), atomic_or(out + 5, 1u << ID % 32);
  out[100 + ID] = atomic_cmpxchg(out + 200 + ID, ID % 2, 9) + atomic_xchg(out + 300 + ID, ID);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[400 + ID] = total;
}

kernel void of_c11(global atomic_uint *out, global uint *in) {
  atomic_fetch_add(out, in[ID]);
  atomic_fetch_sub_explicit(out + 1, ID, memory_order_acq_rel, memory_scope_device);
  uint seen = atomic_load(out + 2);
  while (!atomic_compare_exchange_strong(out + 2, &seen, seen * 3 + 1)) {}
  atomic_store_explicit(out + 10 + ID, ID, memory_order_release, memory_scope_work_group);
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_seq_cst, memory_scope_device);
  atomic_fetch_add(out + 3, !atomic_flag_test_and_set((global atomic_flag *)out + 4));
}
