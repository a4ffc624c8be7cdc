# pairs pairs  2 s 256 MB
{ print $1 + $2 }
