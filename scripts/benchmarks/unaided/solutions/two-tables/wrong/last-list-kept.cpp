// Clears the adjacency lists from 0 to n - 1, though guests are numbered from 1 to n.
#include <cstdio>
#include <vector>
using namespace std;

vector<int> adj[100005];
int side[100005];

bool dfs(int u, int c) {
    side[u] = c;
    for (int v : adj[u]) {
        if (side[v] == c) return false;
        if (!side[v] && !dfs(v, 3 - c)) return false;
    }
    return true;
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, m;
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) adj[i].clear();
        for (int i = 1; i <= n; i++) side[i] = 0;
        while (m--) {
            int u, v;
            scanf("%d %d", &u, &v);
            adj[u].push_back(v);
            adj[v].push_back(u);
        }
        bool ok = true;
        for (int i = 1; i <= n && ok; i++)
            if (!side[i]) ok = dfs(i, 1);
        puts(ok ? "YES" : "NO");
    }
}
