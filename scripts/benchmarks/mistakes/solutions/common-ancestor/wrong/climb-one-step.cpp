// Climbs one parent at a time, with no jump table.
#include <bits/stdc++.h>
using namespace std;

int parent[100001], depth[100001];

int ancestor(int a, int b) {
    while (depth[a] > depth[b]) a = parent[a];
    while (depth[b] > depth[a]) b = parent[b];
    while (a != b) {
        a = parent[a];
        b = parent[b];
    }
    return a;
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
            parent[child] = vertex;
            order.push_back(child);
        }
    }
    cin >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        cout << ancestor(a, b) << '\n';
    }
}
