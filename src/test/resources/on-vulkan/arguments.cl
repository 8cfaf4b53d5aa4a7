#include "results.h"

typedef struct { char tag; short pair[3]; long wide; uchar last; } Record;
typedef struct { uint words[50]; } Large;

kernel void values(global uint *out, char a, short b, uchar3 c, long d, float2 e, Record record) {
  BEGIN;
  PUT(a), PUT(b), PUT(c.x), PUT(c.z), PUT_LONG(d), PUT_BITS(e.y);
  record.pair[ID % 3] += 1;
  PUT(record.tag), PUT(record.pair[(ID + 1) % 3]), PUT(record.pair[1]), PUT_LONG(record.wide), PUT(record.last);
}

// These do not fit in the push constants.
kernel void many(global uint *out, uchar first, Large large, int16 lanes) {
  out[ID] = first + large.words[ID] + lanes.s3 + lanes.sf;
}

// Neighbours write the bytes of one word, in global and in local memory.
kernel void bytes(global uchar *out, constant ushort *in, local uchar *small, local ulong *wide) {
  uint own = get_local_linear_id();
  small[own] = in[ID];
  wide[own] = (ulong)in[ID + 1] << 30;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[ID] = small[11 - own] + (wide[(own + 1) % 12] >> 33);
}

constant uint primes[] = {2, 3, 5, 7};
constant uint spread[400] = {[3] = 9, [47] = 5, [399] = 1};
global uint visits[48] = {1, 2};
global uint *global favourite = &visits[1];

kernel void data(global uint *out) {
  visits[ID] += primes[ID % 4] + spread[ID] + spread[399 - ID];
  out[ID] = ID == 1 ? *favourite + 100 : visits[ID];
}
