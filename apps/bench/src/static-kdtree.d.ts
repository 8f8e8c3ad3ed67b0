declare module 'static-kdtree' {
  export default function createTree(points: number[][]): {
    knn(point: number[], k: number): number[];
    dispose(): void;
  };
}
