uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;
uniform float seconds;
uniform float pixel;  // the size of one, in cells

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec4 material;  // as `shade` takes it, and how much it wavers
attribute vec3 outward;

varying vec4 lookups;  // xy: the wear texture; zw: the shadow mask
varying vec3 amounts;  // wear, how much shadow it takes, opacity
#ifdef FULL
varying vec3 place, normal, paint, stuff;
#else
varying vec3 lit, shadowed;
#endif

void main() {
    vec4 vertex = vec4(p3d_Vertex.xyz + outward * pixel, 1.0);
    if (material.w > 0.0) {
        float phase = dot((p3d_ModelMatrix * vertex).xz, vec2(7.0, 11.0)) + seconds * 5.0 * material.w;
        vertex.xy += material.w * vertex.y * vec2(0.13 * sin(phase), 0.16 * step(0.0, vertex.y) * sin(phase * 1.7));
    }
    gl_Position = p3d_ModelViewProjectionMatrix * vertex;
    vec3 at = (p3d_ModelMatrix * vertex).xyz;
    vec3 facing = normalize(mat3(p3d_ModelMatrix) * p3d_Normal);
    lookups = vec4((vertex.xz + vertex.y * vec2(0.5, 0.9)) * 0.16 + 0.5, at.xz / reach * 0.5 + 0.5);
    amounts = vec3(material.y, step(abs(at.y), 0.012) * step(0.9, facing.y), p3d_Color.a * p3d_ColorScale.a);
#ifdef FULL
    place = at;
    normal = facing;
    paint = p3d_Color.rgb;
    stuff = material.xyz;
#else
    shade(at, facing, p3d_Color.rgb, material.xyz, lit, shadowed);
#endif
}
