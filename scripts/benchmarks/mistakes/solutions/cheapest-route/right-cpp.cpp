#include <bits/stdc++.h>
using namespace std;

const int INF = 1e9;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<pair<int, int>>> edges(n + 1);
    while (m--) {
        int from, to, weight;
        cin >> from >> to >> weight;
        edges[from].push_back({to, weight});
    }
    int start, goal;
    cin >> start >> goal;
    vector<int> best(n + 1, INF);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    best[start] = 0;
    heap.push({0, start});
    while (!heap.empty()) {
        auto [cost, from] = heap.top();
        heap.pop();
        if (cost > best[from]) continue;
        for (auto [to, weight] : edges[from]) {
            if (cost + weight < best[to]) {
                best[to] = cost + weight;
                heap.push({best[to], to});
            }
        }
    }
    cout << (best[goal] == INF ? -1 : best[goal]) << '\n';
}
