#include "results.h"

kernel void ids(global uint *out) {
  BEGIN;
  PUT(get_work_dim());
  PUT(get_local_linear_id());
  for (uint axis = 0; axis < 4; axis++) {
    PUT(get_global_id(axis));
    PUT(get_local_id(axis));
    PUT(get_group_id(axis));
    PUT(get_global_size(axis));
    PUT(get_local_size(axis));
    PUT(get_enqueued_local_size(axis));
    PUT(get_num_groups(axis));
    PUT(get_global_offset(axis));
  }
}

__attribute__((reqd_work_group_size(6, 2, 1))) kernel void required(global uint *out) {
  out[ID] = get_local_size(0) * 100 + get_local_size(1) * 10 + get_local_id(0);
}
