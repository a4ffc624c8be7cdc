#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int width, height;
    cin >> width >> height;
    vector<int> day(width * height);
    queue<int> ripe;
    for (int cell = 0; cell < width * height; cell++) {
        cin >> day[cell];
        if (day[cell] == 1) ripe.push(cell);
    }
    int last = 1;
    while (!ripe.empty()) {
        int cell = ripe.front();
        ripe.pop();
        last = day[cell];
        auto spread = [&](int other) {
            if (day[other] != 0) return;
            day[other] = last + 1;
            ripe.push(other);
        };
        if (cell % width > 0) spread(cell - 1);
        if (cell % width < width - 1) spread(cell + 1);
        if (cell / width > 0) spread(cell - width);
        if (cell / width < height - 1) spread(cell + width);
    }
    cout << (count(day.begin(), day.end(), 0) > 0 ? -1 : last - 1) << '\n';
}
