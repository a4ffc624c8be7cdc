// Keeps an iterator to each node of a list, to erase it in constant time.
#include <cstdio>
#include <list>

std::list<int> numbers;
std::list<int>::iterator places[200000];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0, x; i < n; i++) scanf("%d", &x), numbers.push_back(x);
    numbers.sort();
    auto place = numbers.begin();
    for (int i = 0; i < n; i++) places[i] = place++;
    long long sum = 0;
    for (int i = n; i--;) {
        sum += *places[i] * (long long)numbers.size();
        numbers.erase(places[i]);
    }
    printf("%lld\n", sum);
}
