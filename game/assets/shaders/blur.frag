// Softens a map of the board. Low quality's is its shadows; full quality's is the one from overhead.

uniform sampler2D mask;
varying vec2 spot;

#ifdef ACROSS
const vec2 WAY = vec2(1.0, 0.0);
#else
const vec2 WAY = vec2(0.0, 1.0);
#endif

void main() {
    vec4 sum = vec4(0.0);
#ifdef FULL
    // One way at a time. Light spreads far and contact darkening only a little. Light is kept as its square root.
    for (int tap = -24; tap <= 24; tap++) {
        float out_by = float(tap) / 24.0;
        vec2 aside = WAY * out_by * 0.5 / (mask_area.z + MARGIN);
        vec3 light = texture2D(mask, spot + aside * 1.5).rgb;
        sum += vec4(light * light, texture2D(mask, spot + aside * 0.42).a) * exp(-5.0 * out_by * out_by) / 19.0;
    }
    sum.rgb = sqrt(sum.rgb);
#else
    for (int tap = 0; tap < 7; tap++) sum += texture2D(mask, spot + spiral(tap, 7, 0.0) * 0.048 / mask_area.z).r / 7.0;
#endif
    gl_FragColor = sum;
}
