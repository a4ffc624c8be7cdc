#include <bits/stdc++.h>
using namespace std;

const int LEVELS = 17;
int up[LEVELS][100001], depth[100001];

int ancestor(int a, int b) {
    if (depth[a] < depth[b]) swap(a, b);
    for (int k = LEVELS - 1; k >= 0; k--) {
        if (depth[a] - depth[b] >= 1 << k) a = up[k][a];
    }
    if (a == b) return a;
    for (int k = LEVELS - 1; k >= 0; k--) {
        if (up[k][a] != up[k][b]) {
            a = up[k][a];
            b = up[k][b];
        }
    }
    return up[0][a];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n;
    vector<vector<int>> neighbors(n + 1);
    for (int i = 1; i < n; i++) {
        int a, b;
        cin >> a >> b;
        neighbors[a].push_back(b);
        neighbors[b].push_back(a);
    }
    vector<int> order = {1};
    depth[1] = 1;
    for (int i = 0; i < n; i++) {
        int vertex = order[i];
        for (int child : neighbors[vertex]) {
            if (depth[child] > 0) continue;
            depth[child] = depth[vertex] + 1;
            up[0][child] = vertex;
            order.push_back(child);
        }
    }
    for (int k = 1; k < LEVELS; k++) {
        for (int vertex = 1; vertex <= n; vertex++) up[k][vertex] = up[k - 1][up[k - 1][vertex]];
    }
    cin >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        cout << ancestor(a, b) << '\n';
    }
}
