# modern Modern  2.5 s 512 MB
{ print $1 + $2 }
