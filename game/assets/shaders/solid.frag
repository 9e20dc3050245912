uniform sampler2D wear;
uniform sampler2D shadows;

varying vec4 lookups;
varying vec3 amounts;
#ifdef FULL
varying vec3 place, normal, paint, stuff;
#else
varying vec3 lit, shadowed;
#endif

void main() {
    float grain = texture2D(wear, lookups.xy).r;
#ifdef FULL
    vec2 slope = grain - vec2(texture2D(wear, lookups.xy + vec2(0.002, 0.0)).r,
                              texture2D(wear, lookups.xy + vec2(0.0, 0.002)).r);
    vec3 lit, shadowed;
    shade(place, normalize(normal + vec3(slope.x, 0.0, slope.y) * amounts.x * 1.1), paint, stuff, lit, shadowed);
#endif
    vec3 colour = mix(lit, shadowed, texture2D(shadows, lookups.zw).r * amounts.y);
    gl_FragColor = vec4(colour * (1.0 + (grain - 0.5) * amounts.x), amounts.z);
}
