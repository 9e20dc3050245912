uniform sampler2D wear;
uniform sampler2D shadows;
uniform sampler2D overhead;
uniform float seconds;

varying vec4 paint;
varying vec3 worn;
varying vec2 masked;
varying vec3 place, normal, stuff, shadowed;

#ifdef FULL
// How far above this face something stands in the key light's way, a little aside from here.
float overhang(vec3 from, vec2 tilt, vec2 aside) {
    vec2 level = texture2D(shadows, on_the_map(along_the_key(from) + aside) * 0.5 + 0.5).rg;
    return LOWEST + HEIGHTS * (level.x + level.y / 255.0) - from.y - dot(tilt, aside);
}

// A shadow is sharp at the foot of what casts it, and softer further off.
float shadow(vec3 facing) {
    float texel = (mask_area.z + MARGIN) / 1024.0, toward = dot(facing, to_key), above = 0.0, hidden = 0.0;
    vec3 from = place + facing * (0.008 + 1.5 * texel);
    vec2 tilt = -facing.xz * to_key.y / max(toward, 0.15);
    float turned = 6.283 * fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584))));
    for (int tap = 0; tap < 5; tap++) above = max(above, overhang(from, tilt, spiral(tap, 5, turned) * 0.08));
    float softness = 1.5 * texel + 0.012 + 0.085 * min(above, 1.2);
    for (int tap = 0; tap < 16; tap++) {
        hidden += smoothstep(0.005, 0.03, overhang(from, tilt, spiral(tap, 16, turned) * softness)) / 16.0;
    }
    return hidden;
}

// What the map from overhead tells of this place, as `shade` takes it.
vec4 nearby(vec3 facing) {
    vec4 around = texture2D(overhead, on_the_map(place.xz + facing.xz * 0.12) * 0.5 + 0.5);
    float flicker = 1.0 + 0.1 * sin(seconds * 7.0 + place.x * 2.0) * sin(seconds * 4.3 + place.z * 2.0);
    vec3 light = around.rgb * around.rgb * 90.0 * flicker * (1.0 - smoothstep(0.3, 0.6, stuff.z));
    light /= 1.0 + 0.17 * max(light.r, max(light.g, light.b));
    return vec4(light, 1.0 - 0.8 * smoothstep(0.0, 0.2, around.a * 0.6 - max(place.y, 0.0) * 1.4));
}
#endif

void main() {
#ifdef FRINGE
    gl_FragColor = paint;
#else
    float grain = texture2D(wear, worn.xy).r;
#if defined(FULL)
    vec2 slope = grain - vec2(texture2D(wear, worn.xy + vec2(0.002, 0.0)).r,
                              texture2D(wear, worn.xy + vec2(0.0, 0.002)).r);
    vec3 facing = normalize(normal), lit, dark;
    vec3 rough = normalize(facing + vec3(slope.x, 0.0, slope.y) * worn.z * 1.1);
    shade(place, rough, paint.rgb, stuff, nearby(facing), lit, dark);
    vec4 colour = vec4(mix(lit, dark, shadow(facing)), paint.a - SHINE_IN_ALPHA * shining(stuff.z) * paint.a);
#elif defined(GROUND)
    vec4 colour = vec4(mix(paint.rgb, shadowed, texture2D(shadows, masked).r), 1.0);
#else
    vec4 colour = paint;
#endif
    gl_FragColor = vec4(colour.rgb * (1.0 + (grain - 0.5) * worn.z), colour.a);
#endif
}
