// Flattens whatever stands on the board along the key light, into the shadow mask.

uniform mat4 p3d_ModelMatrix;
attribute vec4 p3d_Vertex;
attribute vec4 material;
varying float height;

void main() {
    vec3 at = (p3d_ModelMatrix * p3d_Vertex).xyz;
    height = material.w > 0.0 ? 0.0 : at.y;
    gl_Position = vec4((at.xz - to_key.xz / to_key.y * max(at.y, 0.0) - mask_area.xy) / mask_area.z, 0.0, 1.0);
}
