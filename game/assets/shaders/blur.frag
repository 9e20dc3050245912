// Softens the shadow mask with taps along a sunflower spiral.

uniform sampler2D mask;
varying vec2 spot;

#ifdef FULL
const int TAPS = 24;
#else
const int TAPS = 7;
#endif

void main() {
    float sum = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        float turn = float(tap) * 2.39996;
        float out_by = sqrt((float(tap) + 0.5) / float(TAPS)) * 0.048 / mask_area.z;
        sum += texture2D(mask, spot + vec2(cos(turn), sin(turn)) * out_by).r;
    }
    gl_FragColor = vec4(sum / float(TAPS));
}
