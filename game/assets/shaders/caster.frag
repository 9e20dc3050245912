varying float height;

void main() {
    if (height < 0.015) discard;
    gl_FragColor = vec4(1.0);
}
