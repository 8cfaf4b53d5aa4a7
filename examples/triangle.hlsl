// A vertex and a pixel shader in HLSL. scripts/make-examples turns this file into triangle-vertex.ll and
// triangle-pixel.ll.

struct Corner {
    float4 position : SV_Position;
    float4 colour : COLOR;
};

Corner place(float4 position : POSITION, float4 colour : COLOR) {
    Corner corner;
    corner.position = float4(position.xy, 0, 1);
    corner.colour = colour;
    return corner;
}

float4 shade(Corner corner) : SV_Target {
    return saturate(corner.colour);
}
