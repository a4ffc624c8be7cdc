#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, capacity;
    cin >> n >> capacity;
    vector<int> best(capacity + 1);
    while (n--) {
        int weight, value;
        cin >> weight >> value;
        for (int room = capacity; room >= weight; room--) {
            best[room] = max(best[room], best[room - weight] + value);
        }
    }
    cout << best[capacity] << '\n';
}
