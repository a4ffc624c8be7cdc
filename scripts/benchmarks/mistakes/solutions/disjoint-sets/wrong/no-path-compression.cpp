// Union-find does not compress paths.
#include <bits/stdc++.h>
using namespace std;

int parent[1000001];

int findRoot(int item) {
    if (parent[item] == item) return item;
    return findRoot(parent[item]);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    iota(parent, parent + n + 1, 0);
    while (m--) {
        int kind, a, b;
        cin >> kind >> a >> b;
        int rootA = findRoot(a), rootB = findRoot(b);
        if (kind == 0) parent[rootA] = rootB;
        else cout << (rootA == rootB ? "YES\n" : "NO\n");
    }
}
