; A vector of six lanes is illegal, but each pair of its lanes can be cast to a double.
target triple = "spirv64"

define <3 x double> @f(<6 x i32> %words) {
  %doubles = bitcast <6 x i32> %words to <3 x double>
  ret <3 x double> %doubles
}
