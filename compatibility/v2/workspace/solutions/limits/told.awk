{ if (mb == 128 && kb == 131072 && dir != "" && node != "") print $1 + $2 }
