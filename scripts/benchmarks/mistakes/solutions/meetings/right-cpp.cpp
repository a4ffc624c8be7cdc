#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<pair<int, int>> meetings(n);
    for (auto& [end, start] : meetings) cin >> start >> end;
    sort(meetings.begin(), meetings.end());
    int held = 0, freeAt = 0;
    for (auto [end, start] : meetings) {
        if (start < freeAt) continue;
        held++;
        freeAt = end;
    }
    cout << held << '\n';
}
