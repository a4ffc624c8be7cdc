#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n;
    vector<int> values(n);
    for (int& value : values) cin >> value;
    sort(values.begin(), values.end());
    cin >> m;
    while (m--) {
        int wanted;
        cin >> wanted;
        cout << binary_search(values.begin(), values.end(), wanted) << '\n';
    }
}
