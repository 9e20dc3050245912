// Softens a map of the board. Low quality's is its shadows; full quality's is the one from overhead.

uniform sampler2D mask;
varying vec2 spot;

void main() {
    vec4 sum = vec4(0.0);
#ifdef FULL
    for (int tap = 0; tap < 96; tap++) {
        vec2 way = spiral(tap, 96, 0.0);
        way *= length(way) * 0.5 / (reach + MARGIN);
        sum += vec4(texture2D(mask, spot + way * 1.7).rgb, texture2D(mask, spot + way * 0.34).a) / 96.0;
    }
    sum.rgb = sqrt(sum.rgb);  // so that the faint edge of a light has enough levels
#else
    for (int tap = 0; tap < 7; tap++) sum += texture2D(mask, spot + spiral(tap, 7, 0.0) * 0.048 / reach).r / 7.0;
#endif
    gl_FragColor = sum;
}
