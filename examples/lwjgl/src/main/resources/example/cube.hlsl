// A textured mesh under one distant light. scripts/make-examples turns this file into cube-vertex.ll and cube-pixel.ll.

cbuffer Camera : register(b0) {
    // The rows of the matrix that takes the mesh to clip space.
    float4 rows[4];
};

Texture2D<float4> paint : register(t1);
SamplerState nearest : register(s2);

struct Light {
    float3 direction;
    float ambient;
};

[[vk::push_constant]] Light light;

struct Corner {
    float4 position : SV_Position;
    float3 normal : NORMAL;
    float2 place : TEXCOORD;
};

Corner project(float3 position : POSITION, float3 normal : NORMAL, float2 place : TEXCOORD) {
    float4 at = float4(position, 1);
    Corner corner;
    corner.position = float4(dot(rows[0], at), dot(rows[1], at), dot(rows[2], at), dot(rows[3], at));
    corner.normal = normal;
    corner.place = place;
    return corner;
}

float4 shade(Corner corner) : SV_Target {
    float lit = light.ambient + (1 - light.ambient) * saturate(dot(normalize(corner.normal), light.direction));
    return float4(paint.Sample(nearest, corner.place).rgb * lit, 1);
}
