// Flattens whatever stands on the board along the key light, or for the OVERHEAD map straight down. The highest wins.

uniform mat4 p3d_ModelMatrix;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute vec4 material;
varying float height;
varying vec3 shine;

void main() {
    vec3 at = (p3d_ModelMatrix * p3d_Vertex).xyz;
    height = at.y;
    shine = pow(p3d_Color.rgb, vec3(0.8)) * sqrt(shining(material.z));
#if defined(OVERHEAD)
    vec2 spot = on_the_map(at.xz);
#elif defined(FULL)
    if (material.w > 0.0) height = at.y = LOWEST;
    vec2 spot = on_the_map(along_the_key(at));
#else
    height = material.w > 0.0 ? 0.0 : at.y;
    vec2 spot = (along_the_key(vec3(at.x, max(at.y, 0.0), at.z)) - mask_area.xy) / mask_area.z;
#endif
    gl_Position = vec4(spot, -at.y / 16.0, 1.0);
}
