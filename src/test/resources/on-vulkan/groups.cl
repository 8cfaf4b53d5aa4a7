#include "results.h"

kernel void work_groups(global uint *out, global int *in) {
  BEGIN;
  int x = in[ID];
  PUT(work_group_all(x > 0)), PUT(work_group_all(x != 0)), PUT(work_group_any(x > 0)), PUT(work_group_any(x == 0));
  PUT(work_group_broadcast(x, 3, 1));
  PUT(work_group_reduce_add((uint)x)), PUT(work_group_reduce_min(x)), PUT(work_group_reduce_max((uint)x));
  PUT(work_group_scan_inclusive_add((uint)x)), PUT(work_group_scan_exclusive_max(x));
  PUT(work_group_scan_exclusive_min((uint)x));
  PUT_LONG(work_group_scan_inclusive_max((long)x << 20));
  PUT_BITS(work_group_reduce_add((float)(x >> 20))), PUT_BITS(work_group_scan_exclusive_min((float)x));
}

// Devices cut a work-group differently, so these results do not depend on how.
kernel void sub_groups(global uint *out) {
  BEGIN;
  uint lane = get_sub_group_local_id(), size = get_sub_group_size();
  PUT(sub_group_reduce_add(1u) == size), PUT(sub_group_scan_exclusive_add(2u) == 2 * lane);
  PUT(sub_group_reduce_max(lane) == size - 1), PUT(sub_group_broadcast(lane + 5, 0));
  PUT(sub_group_all(lane < size) != 0), PUT(sub_group_any(lane >= size) != 0);
  PUT(size <= get_max_sub_group_size()), PUT(get_sub_group_id() < get_num_sub_groups());
  PUT(work_group_reduce_add(lane == 0 ? size : 0));
}

kernel void copies(global uint *out, global const uint *in, local short4 *tile) {
  local uint strided[20];
  uint group = get_group_id(0) + 2 * get_group_id(1);
  event_t done = async_work_group_copy(tile, (global const short4 *)in + 30 * group, 30, 0);
  done = async_work_group_strided_copy(strided, in + group, 20, 3, done);
  wait_group_events(1, &done);
  out[1000 + ID] = tile[29 - get_local_linear_id()].z + strided[19 - get_local_linear_id()];
  done = async_work_group_strided_copy(out + group, strided, 20, 4, 0);
  wait_group_events(1, &done);
}
