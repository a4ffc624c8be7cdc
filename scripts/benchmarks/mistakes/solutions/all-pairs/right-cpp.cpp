#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> cost(n, vector<int>(n, INF));
    for (int i = 0; i < n; i++) cost[i][i] = 0;
    while (m--) {
        int from, to, fare;
        cin >> from >> to >> fare;
        cost[from - 1][to - 1] = min(cost[from - 1][to - 1], fare);
    }
    for (int k = 0; k < n; k++) {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                cost[i][j] = min(cost[i][j], cost[i][k] + cost[k][j]);
            }
        }
    }
    for (auto& row : cost) {
        for (int j = 0; j < n; j++) cout << (row[j] == INF ? 0 : row[j]) << (j + 1 < n ? ' ' : '\n');
    }
}
