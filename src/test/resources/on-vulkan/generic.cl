#include "results.h"

__attribute__((noinline)) static uint visit(uint *p) {
  *p += 3;
  return *p;
}

kernel void spaces(global uint *out, global uint *in, local uint *passed) {
  BEGIN;
  local uint own[12];
  uint place = get_local_linear_id(), mine = ID;
  own[place] = 10 * ID;
  passed[place] = 20 * ID;
  uint *all[] = {in + ID, own + place, passed + place, &mine};
  for (uint i = 0; i < 4; i++)
    PUT(visit(all[(i + ID) % 4]));
  PUT(mine + own[place] + passed[place]);
}
