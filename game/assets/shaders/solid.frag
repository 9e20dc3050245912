uniform sampler2D wear;
uniform sampler2D shadows;

varying vec4 paint;
varying vec3 worn;
varying vec2 masked;
varying vec3 place, normal, stuff, shadowed;

void main() {
#ifdef FRINGE
    gl_FragColor = paint;
#else
    float grain = texture2D(wear, worn.xy).r;
#if defined(FULL)
    vec2 slope = grain - vec2(texture2D(wear, worn.xy + vec2(0.002, 0.0)).r,
                              texture2D(wear, worn.xy + vec2(0.0, 0.002)).r);
    vec3 lit, dark;
    shade(place, normalize(normal + vec3(slope.x, 0.0, slope.y) * worn.z * 1.1), paint.rgb, stuff, lit, dark);
    vec4 colour = vec4(mix(lit, dark, texture2D(shadows, masked).r * step(abs(place.y), 0.012) * step(0.9, normal.y)), paint.a);
#elif defined(GROUND)
    vec4 colour = vec4(mix(paint.rgb, shadowed, texture2D(shadows, masked).r), 1.0);
#else
    vec4 colour = paint;
#endif
    gl_FragColor = vec4(colour.rgb * (1.0 + (grain - 0.5) * worn.z), colour.a);
#endif
}
