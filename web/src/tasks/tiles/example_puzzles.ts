export const ANIMALS = `size: 3x3
rotate: yes
match: halves
id top right bottom left
A owl/tail dog/head owl/head owl/tail
B fox/tail cat/head dog/tail dog/head
C cat/head fox/head cat/head owl/head
D owl/head owl/head owl/head cat/tail
E owl/tail owl/head owl/tail cat/head
F cat/tail owl/head owl/tail cat/tail
G cat/tail cat/tail dog/tail dog/tail
H fox/tail dog/head fox/tail owl/tail
I fox/tail cat/head owl/tail owl/tail`;

export const MISPRINT = `size: 5x5
5 2 3 5
1 1 0 3
2 2 5 5
1 3 1 1
2 2 0 0
5 1 3 4
4 2 3 3
0 3 5 5
0 4 3 2
0 1 0 3
0 0 3 4
3 1 1 1
1 3 1 3
0 2 0 0
5 3 0 1
3 0 1 5
3 5 2 3
2 2 5 2
5 0 5 2
1 4 2 0
1 2 3 0
3 5 4 5
3 4 0 2
1 3 5 2
7 7 5 2`;

export const TETRAVEX = `size: 3x3
1 1 1 0
4 2 1 5
2 0 3 0
3 2 2 2
4 3 3 2
1 0 0 2
3 2 1 1
3 0 3 3
1 5 2 3
`;

export const HEXAGONS = `board: hexagon:2
shape: hex
rotate: yes
5 4 1 3 6 0
5 3 1 3 2 3
4 0 3 5 6 6
1 6 2 1 0 3
4 6 1 4 1 0
0 6 5 4 0 1
6 1 4 2 2 3`;

export const TRIANGLES = `board: triangle:4
shape: triangle
rotate: yes
match: sign
-6 -4 4
4 8 2
-6 7 2
-2 -5 6
-9 -1 -2
5 -3 -5
9 -9 -7
7 8 1
-4 -2 7
8 -5 -1
-7 9 5
-8 -1 -7
5 2 -8
2 -4 7
-2 -2 1
2 6 -7`;
