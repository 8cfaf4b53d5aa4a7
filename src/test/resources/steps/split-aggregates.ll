; A structure with an illegal member dissolves. Its empty array goes, and its legal array stays whole.
target triple = "spirv64"

define float @f(i3 %odd, [2 x float] %legal, i1 %which) {
  %first = insertvalue { i3, [0 x i8], [2 x float] } poison, i3 %odd, 0
  %both = insertvalue { i3, [0 x i8], [2 x float] } %first, [2 x float] %legal, 2
  %chosen = select i1 %which, { i3, [0 x i8], [2 x float] } %both, { i3, [0 x i8], [2 x float] } zeroinitializer
  %element = extractvalue { i3, [0 x i8], [2 x float] } %chosen, 2, 1
  ret float %element
}
