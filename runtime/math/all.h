// The math library is written once for the type `real`, and compiled for float and for double.
//
// It relies only on what Vulkan promises. Sums and products are rounded correctly. Nothing is fused. A quotient or a
// square root is an estimate of single precision. Subnormals may be flushed.
//
// It is linked late, so its bitcode must have no alloca and no constant expression. That is why a function with two
// results returns a vector.
#pragma once

#include "arcs.h"
#include "erf.h"
#include "exponentials.h"
#include "fma.h"
#include "gamma.h"
#include "hyperbolic.h"
#include "logarithms.h"
#include "powers.h"
#include "remainders.h"
#include "roots.h"
#include "trigonometry.h"
