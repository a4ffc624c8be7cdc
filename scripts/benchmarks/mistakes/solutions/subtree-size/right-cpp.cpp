#include <bits/stdc++.h>
using namespace std;

vector<int> neighbors[100001];
int sizes[100001];

void measure(int vertex, int parent) {
    sizes[vertex] = 1;
    for (int child : neighbors[vertex]) {
        if (child == parent) continue;
        measure(child, vertex);
        sizes[vertex] += sizes[child];
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, root, queries;
    cin >> n >> root >> queries;
    for (int i = 1; i < n; i++) {
        int a, b;
        cin >> a >> b;
        neighbors[a].push_back(b);
        neighbors[b].push_back(a);
    }
    measure(root, 0);
    while (queries--) {
        int vertex;
        cin >> vertex;
        cout << sizes[vertex] << '\n';
    }
}
