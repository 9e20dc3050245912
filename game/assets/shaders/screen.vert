// A card over a whole picture. Panda3D's own cards and ours both lie in x and y, since Ursina has y up.

attribute vec4 p3d_Vertex;
varying vec2 spot;

void main() {
    spot = p3d_Vertex.xy * 0.5 + 0.5;
    gl_Position = vec4(p3d_Vertex.xy, 0.0, 1.0);
}
