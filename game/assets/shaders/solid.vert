// Low quality lights corners only, and comes in three parts, since a software renderer pays dearly for each texture:
// the GROUND takes wear and shadows, a FRINGE takes neither, and all else takes wear.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform vec4 p3d_ColorScale;
uniform float seconds;
uniform float pixel;  // the size of one, in cells
uniform sampler2D shadows;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec4 material;  // as `shade` takes it, and how much it wavers
attribute vec3 outward;

varying vec4 paint;
varying vec3 worn;  // xy: the place in the wear texture; z: how much it shows
varying vec2 masked;  // the place in the shadow mask
varying vec3 place, normal, stuff, shadowed;

void main() {
    vec4 vertex = vec4(p3d_Vertex.xyz + outward * pixel, 1.0);
    if (material.w > 0.0) {
        float phase = dot((p3d_ModelMatrix * vertex).xz, vec2(7.0, 11.0)) + seconds * 5.0 * material.w;
        vertex.xy += material.w * vertex.y * vec2(0.13 * sin(phase), 0.16 * step(0.0, vertex.y) * sin(phase * 1.7));
    }
    float thickness = 1.0;
    if (material.w < 0.0) {  // a puff of smoke, of this age: it grows away from its mesh's origin, and thins out
        float age = fract(seconds * 0.12 - material.w);
        vertex.xyz *= age / -material.w;
        thickness = min(1.0, 1.7 * (1.0 - age));
    }
    gl_Position = p3d_ModelViewProjectionMatrix * vertex;
    place = (p3d_ModelMatrix * vertex).xyz;
    normal = normalize(mat3(p3d_ModelMatrix) * p3d_Normal);
    worn = vec3((vertex.xz + vertex.y * vec2(0.5, 0.9)) * 0.16 + 0.5, material.y);
    masked = (place.xz - mask_area.xy) / mask_area.z * 0.5 + 0.5;
    paint = vec4(p3d_Color.rgb, p3d_Color.a * p3d_ColorScale.a * thickness);
    stuff = material.xyz;
#ifndef FULL
    vec3 lit, dark;
    shade(place, normal, paint.rgb, stuff, vec4(0.0, 0.0, 0.0, 1.0), lit, dark);
    paint.rgb = lit;
    shadowed = mix(lit, dark, step(abs(place.y), 0.012) * step(0.9, normal.y));
#ifdef FRINGE
    if (gl_MaxVertexTextureImageUnits > 0) paint.rgb = mix(lit, shadowed, texture2DLod(shadows, masked, 0.0).r);
#endif
#endif
}
