// What each kernel takes: an array to write, one to read, and a number.
#ifdef ADDRESSES
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 16) buffer Array { ELEMENT at[]; };
layout(push_constant) uniform Values { int n; Array result, source; };
#else
layout(binding = 0) buffer Result { ELEMENT at[]; } result;
layout(binding = 1) readonly buffer Source { ELEMENT at[]; } source;
layout(push_constant) uniform Values { int n; };
#endif
