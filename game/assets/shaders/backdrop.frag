varying vec3 colour;

void main() {
    // So dark a gradient shows bands unless it is dithered.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    gl_FragColor = vec4(colour + (dither - 0.5) / 255.0, 1.0);
}
