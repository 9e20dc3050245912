// What full quality does to the drawn scene: it picks out the EMBERS, spreads their GLOW, and adds it and a vignette.

uniform sampler2D picture;
uniform sampler2D glow;
uniform vec3 halo;
uniform float cell;  // the size of one, as a share of the window's height
varying vec2 spot;

void main() {
    vec2 round_shape = vec2(1.0 / halo.z, 1.0);
    vec3 colour = vec3(0.0);
#if defined(EMBERS)
    for (int tap = 0; tap < 8; tap++) {
        vec4 seen = texture2D(picture, spot + spiral(tap, 8, 0.0) * round_shape * 0.005);
        colour += seen.rgb * min(1.0, (1.0 - seen.a) / SHINE_IN_ALPHA) / 8.0;
    }
#elif defined(GLOW)
    for (int tap = 0; tap < 64; tap++) {
        vec2 way = spiral(tap, 64, 0.0);
        colour += texture2D(picture, spot + way * length(way) * round_shape * 0.55 * cell).rgb / 64.0;
    }
#else
    vec2 from_middle = spot * 2.0 - 1.0 - halo.xy * 0.7;
    from_middle.x *= min(halo.z, 1.0);  // a board reaches the sides of an upright window
    colour = texture2D(picture, spot).rgb * (1.0 - 0.4 * smoothstep(0.4, 1.3, length(from_middle)));
    colour = 1.0 - (1.0 - colour) * (1.0 - min(texture2D(glow, spot).rgb * 1.1, 0.45));
#endif
    gl_FragColor = vec4(colour, 1.0);
}
