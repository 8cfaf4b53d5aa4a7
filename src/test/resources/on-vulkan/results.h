// Each work-item has 64 words of `out`, and PUT appends to them.
#define ID (uint) get_global_linear_id()
#define BEGIN global uint *next = out + 64 * ID
#define PUT(x) (*next++ = (uint)(x))
#define PUT_BITS(x) PUT(as_uint(x))
#define PUT_LONG(x) (PUT(as_ulong(x)), PUT(as_ulong(x) >> 32))
#define PUT4(x) (vstore4(as_uint4(x), 0, next), next += 4)
