varying float height;
varying vec3 shine;

void main() {
#if defined(OVERHEAD)
    gl_FragColor = vec4(shine, clamp(height, 0.0, 0.6) / 0.6);
#elif defined(FULL)
    // In two bytes, since every driver can draw into those.
    float level = clamp((height - LOWEST) / HEIGHTS, 0.0, 1.0) * 255.0;
    gl_FragColor = vec4(floor(level) / 255.0, fract(level), 0.0, 1.0);
#else
    if (height < 0.015) discard;
    gl_FragColor = vec4(1.0);
#endif
}
