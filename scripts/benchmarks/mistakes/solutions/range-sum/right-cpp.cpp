#include <bits/stdc++.h>
using namespace std;

int prefix[100001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) {
        int value;
        cin >> value;
        prefix[i] = prefix[i - 1] + value;
    }
    while (m--) {
        int left, right;
        cin >> left >> right;
        cout << prefix[right] - prefix[left - 1] << '\n';
    }
}
