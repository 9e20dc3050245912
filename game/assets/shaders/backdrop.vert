// The navy gradient and the fog that drifts over it, worked out at the corners of a coarse grid.

uniform float seconds;
uniform vec3 halo;  // xy: the middle of the board on the screen; z: the window's aspect ratio
attribute vec4 p3d_Vertex;
varying vec3 colour;

float speck(vec2 cell) {
    return fract(sin(dot(cell, vec2(41.3, 289.1))) * 4758.55);
}

float cloud(vec2 spot) {
    vec2 cell = floor(spot);
    vec2 within = smoothstep(0.0, 1.0, fract(spot));
    return mix(mix(speck(cell), speck(cell + vec2(1.0, 0.0)), within.x),
               mix(speck(cell + vec2(0.0, 1.0)), speck(cell + 1.0), within.x), within.y);
}

void main() {
    gl_Position = vec4(p3d_Vertex.xy, 0.99999, 1.0);
    vec2 spot = (p3d_Vertex.xy - halo.xy) * vec2(halo.z, 1.0) / sqrt(halo.z);
    float glow = exp(-0.85 * dot(spot, spot));
    float fog = cloud(spot * vec2(1.7, 4.2) + vec2(seconds * 0.035, 3.0)) * 0.65
              + cloud(spot * vec2(3.9, 8.5) - vec2(seconds * 0.05, 7.0)) * 0.35;
    colour = mix(vec3(0.008, 0.01, 0.02), vec3(0.07, 0.105, 0.2), glow);
    colour += vec3(0.085, 0.105, 0.14) * smoothstep(0.35, 0.95, fog) * (0.12 + sqrt(glow) * 0.8);
}
